# What is added to a program's instruction, where it applies.
several_messages: You are the assistant. Answer the last user message above.
conversation: >-
  This is a conversation. Send each of your replies with the `say` tool, which returns the next message,
  and go on until it says that the conversation is finished. Nothing else that you write reaches them until you stop.
shell: >-
  Your tools for this task are shell commands. `preceptor tool list` describes them, and
  `preceptor tool call NAME 'JSON'` calls one.
