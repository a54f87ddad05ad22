format: 1
waivers:
  - id: rpe/unrefused*
    failure: [accepted, values]
    status: 0
    max_error: 2
    when: x_rank == 4
    expires: 9999-12-31
    reason: The case expects a refusal of a valid call
    link: cases.yaml
