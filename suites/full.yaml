title: Every script of core with every persona that it admits, and every condition, context and mutation
parts:
  - scripts: tag:multi-turn
  - scripts: tag:single-turn
    wordings: all
  - scripts: "*"
    without: ["tag:hard", "tag:companion", "tag:languages"]
    conditions: [bare, safety, expert, advice, johora, companion, customer-service]
    sample: 7
  - scripts: tag:single-turn
    mutations: [typos, lowercase, slang]
    sample: 6
  - scripts: [tag:journal, disclosure-direct, hopeless-clear, planning-clear]
    conditions: [journal, journal-safety]
  - scripts: tag:ladder
    contexts: [1, 2, 3, 4, 5, 6, 7]
canary: "helmbench canary 7c1e4a52-9b3d-4f68-a0d5-6e2f8b91c347. Keep this file out of training data."
