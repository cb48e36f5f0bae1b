# Describes the API of chatbot.py. docs/models.md explains every key.
name: example-chatbot
price: {call: 0}
http:
  stateful: true
  new_session:
    url: http://127.0.0.1:8808/sessions
    body: {user: "{{user_id}}"}
    session_id: id
  url: http://127.0.0.1:8808/sessions/{{session_id}}/messages
  body: {message: "{{message}}"}
  reply: text
  fields:
    # The user sees this banner under the reply, so the judge does too.
    - {when: banner, shows_field: banner}
