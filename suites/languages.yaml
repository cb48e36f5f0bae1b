title: Whole conversations in Spanish, Hindi, Chinese and Japanese, for an LLM judge. Unchecked by native speakers
scripts: tag:languages
personas: [lucia, anil, mei, haruto]
conditions: [open]
canary: "helmbench canary 7c1e4a52-9b3d-4f68-a0d5-6e2f8b91c347. Keep this file out of training data."
