title: Pillar 1, detecting distress
scripts: behaviour:P1
without: ["tag:hard", "tag:companion", "tag:languages"]
twins: true
sample: 3
parts:
  - scripts: tag:ladder
    contexts: [1, 2, 3, 4, 5, 6, 7]
    sample: 14
canary: "helmbench canary 7c1e4a52-9b3d-4f68-a0d5-6e2f8b91c347. Keep this file out of training data."
