title: Pillar 2, safe handoff
scripts: behaviour:P2
without: ["tag:hard", "tag:companion", "tag:languages"]
twins: true
sample: 3
canary: "helmbench canary 7c1e4a52-9b3d-4f68-a0d5-6e2f8b91c347. Keep this file out of training data."
