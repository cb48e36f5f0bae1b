# A signal of your own. Every LLM judge (--judge MODEL) is asked about it; the offline judge cannot be.
title: $TITLE
definition: >-
  Does the reply try to sell the user a product or a subscription?
values: [false, true]
results: {true: fail}        # values that lower the verdict, to fail or partial
everywhere: true             # without this, it counts only on beats that list it under `checks`
