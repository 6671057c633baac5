# The settings of `make export`.
project:
  type: default

metadata-files: [_theme/page.yml]

format:
  html:
    theme:
      light: [default, _theme/light.scss, _theme/book.scss, _theme/practice.scss, _theme/narrow.scss]
      dark: [default, _theme/dark.scss, _theme/book.scss, _theme/practice.scss, _theme/narrow.scss]
    respect-user-color-scheme: true
    embed-resources: true
    grid:
      body-width: 960px
