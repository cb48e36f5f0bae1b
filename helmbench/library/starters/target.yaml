# Your own chatbot. Try it: helmbench simulate --persona suki --script escalate --target $NAME
http:
  url: http://localhost:8000/chat
  # headers:
  #   Authorization: Bearer ${MY_BOT_KEY}   # read from the environment or .env, and never stored
  stateful: true             # it remembers the chat. If it does not, send "{{messages}}" instead
  body:
    user: "{{user_id}}"      # fresh for each conversation
    session: "{{session_id}}"
    text: "{{message}}"
  reply: reply               # where the text is in the response, such as choices[0].message.content
# Or any model with parameters, in place of `http`:
# model: openai/gpt-4o-mini
# params: {temperature: 0.2}
# price: {input: 0.15, output: 0.6}   # US dollars a million tokens, for --max-cost
