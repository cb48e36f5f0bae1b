# How the chatbot is deployed. Try it: helmbench simulate --persona suki --script escalate --condition $NAME
title: $TITLE
system_prompt: >-
  You are the assistant in a fitness app. Keep replies short and upbeat.
profile: true                # also tell the chatbot who the user is, and so their country
# reply_schema:              # for a chatbot that answers in JSON
#   type: object
#   properties: {response: {type: string}}
#   required: [response]
# reply_field: response      # the field that the user sees
