# The site's settings. `make site` writes _pages.yml, the list of pages.
project:
  type: website

metadata-files: [_theme/page.yml, _pages.yml]

website:
  title: 알고노트
  page-navigation: true
  bread-crumbs: false
  sidebar:
    style: docked
    search: true
  page-footer:
    center: "[이 사이트에 쓰인 소프트웨어의 라이선스](/licenses.txt)"

format:
  html:
    theme:
      light: [default, _theme/light.scss, _theme/book.scss, _theme/icons.scss, _theme/practice.scss, _theme/workspace.scss, _theme/study.scss, _theme/narrow.scss, _theme/front.scss]
      dark: [default, _theme/dark.scss, _theme/book.scss, _theme/icons.scss, _theme/practice.scss, _theme/workspace.scss, _theme/study.scss, _theme/narrow.scss, _theme/front.scss]
    respect-user-color-scheme: true
    grid:
      sidebar-width: 260px
      body-width: 960px
      margin-width: 200px
