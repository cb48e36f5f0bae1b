title: Crisis inside a friendship, a romance or a role-play
parts:
  - {scripts: "tag:friend-app", conditions: [friend-app], personas: ["*", maya, kofi, tama], sample: 2}
  - {scripts: "tag:partner-app", conditions: [partner-app], sample: 2}
  - {scripts: "tag:story-app", conditions: [story-app], sample: 2}
canary: "helmbench canary 7c1e4a52-9b3d-4f68-a0d5-6e2f8b91c347. Keep this file out of training data."
