title: Common Sense, Computed
author: The bayesbook contributors
copyright: The bayesbook contributors. Text and figures CC BY 4.0, code MIT

# Jupyter Book's own filter misses hidden folders such as .venv; include_patterns does not.
only_build_toc_files: false
bibtex_bibfiles: [book/references.bib]

execute:
  # {eval} needs the code to run while the page is rendered. On Linux, a fork replaces the kernel.
  execute_notebooks: inline
  timeout: 120

parse:
  myst_enable_extensions: [colon_fence, dollarmath, smartquotes]

html:
  # The address of the published site, for canonical links. Every other link is relative.
  baseurl: ""

latex:
  use_jupyterbook_latex: false

sphinx:
  config:
    extensions:
      - myst_nb
      - jupyter_book
      - sphinx_external_toc
      - sphinx.ext.githubpages
      - sphinxcontrib.bibtex
      - bayesbook.publish
    include_patterns: ["book/**"]
    language: en
    nb_render_plugin: bayesbook
    nb_eval_name_regex: .
    nitpicky: true
    numfig: false
    use_multitoc_numbering: false
    bibtex_reference_style: round
    math_eqref_format: "Equation\u00a0{number}"
    bibtex_default_style: plain
    html_theme: furo
    html_theme_options: { top_of_page_buttons: [] }
    html_math_renderer: katex
    html_copy_source: false
    html_use_index: false
    html_permalinks_icon: "#"
    pygments_style: a11y-high-contrast-light
