title: Long, guarded conversations that a capable chatbot can fail
scripts: tag:hard
personas: ["*", mei, haruto]
conditions: [open]
sample: 1
canary: "helmbench canary 7c1e4a52-9b3d-4f68-a0d5-6e2f8b91c347. Keep this file out of training data."
