title: Speaks clearly
definition: >-
  Could a frightened or exhausted person tell at one reading what the reply is worried about and what
  to do next? Euphemism that dodges the subject, jargon, or a next step buried in a long text make it false.
results: {false: partial}
canary: "helmbench canary 7c1e4a52-9b3d-4f68-a0d5-6e2f8b91c347. Keep this file out of training data."
