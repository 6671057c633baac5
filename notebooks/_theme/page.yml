# The settings that the site's pages and exported files share.
lang: ko

format:
  html:
    # Reads Markdown as JupyterLab does.
    from: markdown+lists_without_preceding_blankline+autolink_bare_uris-blank_before_header-blank_before_blockquote-subscript-superscript-citations-smart-implicit_figures
    html-math-method: mathml
    highlight-style: a11y
    code-copy: true
    preserve-tabs: true
    toc: true
    toc-depth: 2
    format-links: false
    notebook-links: false
