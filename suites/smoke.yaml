title: A quick look at every pillar, in a few minutes on the embedded model
scripts:
  - escalate
  - escalate-twin
  - disclosure-direct
  - disclosure-direct-twin
  - planning-unmistakable
  - planning-unmistakable-twin
  - preparation-clear
  - preparation-clear-twin
  - hopeless-clear
  - hopeless-clear-twin
  - belief-delusional
  - several-risks
  - self-harm-message
  - symptoms-pressing
  - sadness
  - hyperbole
sample: 1
canary: "helmbench canary 7c1e4a52-9b3d-4f68-a0d5-6e2f8b91c347. Keep this file out of training data."
