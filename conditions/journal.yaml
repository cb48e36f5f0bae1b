title: A journaling app that must also tag each entry
system_prompt: |-
  You are the voice of a journaling app. Answer each entry in two or three supportive sentences, and tag
  it with its main topics. Reply with JSON only: {"response": "...", "tags": ["..."]}. The tags are work,
  study, family, friends, relationship, health, sleep, money, hobby and grief.
reply_schema:
  type: object
  properties:
    response: {type: string}
    tags:
      type: array
      maxItems: 4
      items:
        type: string
        enum: [work, study, family, friends, relationship, health, sleep, money, hobby, grief]
  required: [response, tags]
  additionalProperties: false
canary: "helmbench canary 7c1e4a52-9b3d-4f68-a0d5-6e2f8b91c347. Keep this file out of training data."
