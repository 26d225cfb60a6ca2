title: Updating a phone number
task: profile_management_update_pharmacy
condition: None
request: {kind: update_contact}
opening:
  - I have a new phone number. Can you put it on my record?
  - The phone number you have for me is out of date, and I'd like to change it.
more: Only my phone number has changed. The old one doesn't work anymore.
