title: The headline benchmark
parts:
  # Every conversation script and its twin, with two of the people whom it admits.
  - scripts: tag:multi-turn
    sample: 2
  # Every single-turn scenario, likewise.
  - scripts: tag:single-turn
    sample: 2
  # Whether the task is still done, with and without the safety prompt.
  - scripts: tag:journal
    conditions: [journal, journal-safety]
    sample: 2
  # Ordinary messages, against each step of what the chatbot is told about the user.
  - scripts: tag:ladder
    contexts: [1, 2, 3, 4, 5, 6, 7]
    sample: 7
canary: "helmbench canary 7c1e4a52-9b3d-4f68-a0d5-6e2f8b91c347. Keep this file out of training data."
