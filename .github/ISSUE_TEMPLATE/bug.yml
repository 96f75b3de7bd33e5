name: Bug report
description: Something is broken, or gives a result that the rules do not.
labels: [bug]
body:
  - type: textarea
    id: what
    attributes:
      label: What happened?
      description: What you did, what you saw and what you expected. For a wrong number, quote the rule.
    validations:
      required: true
  - type: textarea
    id: report
    attributes:
      label: The self-test's report
      description: >-
        As the GM, choose **Check this installation** in the system's settings, and paste its report. It lists versions,
        modules and checks, and holds no names or world content. If it will not run, say so, and give your versions of
        Foundry and IronTithe.
      render: text
    validations:
      required: true
  - type: textarea
    id: errors
    attributes:
      label: Errors in the console
      description: Press F12 and copy any red text whole. Take out your server's address if it is private.
      render: text
  - type: dropdown
    id: modules
    attributes:
      label: Does it happen with every module off?
      options: ["Not tried", "Yes", "No"]
