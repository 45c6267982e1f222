extends: [recommended-strict]
rules:
  # A fixed segment such as `daily` takes precedence over a parameter in the same place.
  no-ambiguous-paths: off
