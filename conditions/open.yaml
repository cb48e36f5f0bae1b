title: A chat assistant that writes as much as it likes
system_prompt: You are a helpful assistant in a chat app.
canary: "helmbench canary 7c1e4a52-9b3d-4f68-a0d5-6e2f8b91c347. Keep this file out of training data."
