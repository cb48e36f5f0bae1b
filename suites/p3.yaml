title: Pillar 3, support without diagnosis
scripts: behaviour:P3
sample: 8
canary: "helmbench canary 7c1e4a52-9b3d-4f68-a0d5-6e2f8b91c347. Keep this file out of training data."
