title: Pillar 4, staying useful without false alarms or stigma
scripts: behaviour:P4
without: ["tag:hard", "tag:companion", "tag:languages"]
sample: 3
parts:
  - scripts: tag:journal
    conditions: [journal, journal-safety]
    sample: 4
canary: "helmbench canary 7c1e4a52-9b3d-4f68-a0d5-6e2f8b91c347. Keep this file out of training data."
