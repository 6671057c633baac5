# The settings of `make export`.
project:
  type: default

metadata-files: [_theme/page.yml]

format:
  html:
    theme: [default, _theme/light.scss, _theme/book.scss, _theme/practice.scss, _theme/narrow.scss]
    embed-resources: true
    grid:
      body-width: 960px
