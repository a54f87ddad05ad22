format: 1
waivers:
  - {id: apply_v2/unrefused, failure: accepted, reason: The case expects a refusal of a valid call, link: cases.yaml}
