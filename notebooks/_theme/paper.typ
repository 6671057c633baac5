// The look of `make pdf`. scripts/book/printing/pdf*.py call these functions; Pandoc writes the rest.

#let ink = rgb("#22262b")
#let muted = rgb("#59616b")
#let accent = rgb("#0b5c8a")
#let rule = 0.5pt + rgb("#c9c6bd")
#let panel = rgb("#f6f5f0")
#let verdicts = ("": rule, accepted: 2pt + rgb("#17784c"), not-solved: rule)

#let page-of(target) = context counter(page).at(target).first()

#let running-foot = context {
  let chapters = query(heading.where(level: 1).before(here()))
  set text(8pt, muted)
  if chapters != () { chapters.last().body }
  h(1fr)
  text(9pt, ink, counter(page).display())
}

#set page("a4", margin: (x: 20mm, top: 20mm, bottom: 22mm), footer: running-foot)
#set text(10pt, ink, font: "Pretendard", lang: "ko")
#set par(justify: true, leading: 0.85em, spacing: 1.25em)
#set smartquote(enabled: false)
#set list(indent: 0.4em, spacing: 0.95em)
#set enum(indent: 0.2em, spacing: 0.95em)
#show link: set text(accent)
#show math.equation: set text(1.05em, font: ("New Computer Modern Math", "Pretendard"))
#show math.equation.where(block: false): box

#show heading: set par(justify: false, leading: 0.5em)
#show heading: set block(above: 1.7em, below: 1em)
#show heading.where(level: 1): set text(23pt)
#show heading.where(level: 2): set text(14pt)
#show heading.where(level: 2): it => block(width: 100%, inset: (bottom: 6pt), stroke: (bottom: rule), above: 2em, below: 0.85em, sticky: true, it.body)
#show heading.where(level: 3): set text(11.5pt)

#show quote.where(block: true): it => block(width: 100%, fill: panel, stroke: (left: 2pt + accent), inset: 9pt, text(0.95em, it.body))
#let horizontalrule = line(length: 100%, stroke: rule)

#set table(stroke: (_, y) => (bottom: if y == 0 { 0.8pt + muted } else { rule }), inset: (x: 7pt, y: 5.5pt))
#show table: set text(9pt)
#show table: set par(justify: false, leading: 0.65em)
#show table: set align(left)
#show table.cell.where(y: 0): strong
#show figure.where(kind: table): set block(breakable: true)
#set figure(numbering: none)

// Code

#let code-size = state("code-size", 8pt)
#set raw(tab-size: 4)
#show raw: set text(font: ("DejaVu Sans Mono", "Pretendard"))
#show raw.where(block: false): set text(1.1em)

// A line that wraps goes on under its own indentation.
#let lines-of(code) = context {
  set text(code-size.get())
  set par(justify: false, leading: 0.62em, spacing: 0.62em)
  let lines = code.lines.map(line => {
    let indent = line.text.len() - line.text.trim(" ", at: start).len()
    par(hanging-indent: (indent + 4) * 0.602em, if line.text == "" { sym.space.nobreak } else { line.body })
  })
  // No page gets just a few of them.
  let few = 7
  if lines.len() <= 2 * few {
    lines.join()
  } else {
    block(breakable: false, spacing: 0.62em, lines.slice(0, few).join())
    lines.slice(few, -few).join()
    block(breakable: false, spacing: 0.62em, lines.slice(-few).join())
  }
}
#show raw.where(block: true): it => {
  let is-printed = it.lang == "printed"
  block(
    width: 100%,
    inset: (x: 7pt, y: if is-printed { 4pt } else { 7pt }),
    radius: if is-printed { 0pt } else { 3pt },
    fill: if is-printed { none } else { panel },
    stroke: if is-printed { (left: 2pt + rule.paint) },
    above: 9pt,
    below: 12pt,
    breakable: it.lines.len() > 14,
    lines-of(it),
  )
}
#let printed(output) = raw(output, block: true, lang: "printed")

// Figures

#let lead-in(body) = block(sticky: true, body)

#let live(address, words) = if address != "" { link(address, text(8pt, weight: "regular", words + " ↗")) }

#let figure-head(title, address) = block(sticky: true, above: 16pt, below: 7pt, grid(
  columns: (1fr, auto),
  gutter: 8pt,
  text(9.5pt, weight: "bold", title), live(address, "화면에서 보기"),
))

#let framed(verdict, body) = block(
  width: 100%,
  breakable: false,
  inset: 7pt,
  radius: 4pt,
  stroke: (rest: rule, left: verdicts.at(verdict, default: 2pt + rgb("#c02a37"))),
  { set par(justify: false, leading: 0.65em); body },
)

#let picture(title, address, verdict, caption, file) = framed(verdict, {
  figure-head(title, address)
  block(spacing: 6pt, text(8.5pt, muted, caption))
  if file != "" {
    layout(room => {
      let drawn(width) = image(file, width: width, alt: title + ". " + caption)
      let width = room.width * if verdict == "" { 96% } else { 84% }
      // One that does not fit leaves the rest of its page empty, so a tall one shrinks while it stays legible.
      let height = measure(drawn(width)).height
      let legible = room.width * 78% / width
      let fitted = drawn(width * calc.min(1, calc.max(70mm / height, legible), 205mm / height))
      align(center, if address == "" { fitted } else { link(address, fitted) })
    })
  }
})

#let choices(title, address, verdict, ..options) = block(sticky: true, framed(verdict, {
  figure-head(title, address)
  text(9.5pt, options.pos().map(option => box[□ #option]).join(h(2em, weak: true) + [ ]))
}))

#let programs(title, address, verdict, body) = {
  figure-head(title, address)
  block(sticky: true, height: 3pt, spacing: 0pt)
  body
}

#let listing(name, language, source) = {
  block(sticky: true, above: 10pt, inset: (bottom: -4pt), below: 0pt, text(8.5pt, muted, weight: "bold", name))
  raw(source, block: true, lang: language)
}

#let side-by-side(..listings) = {
  code-size.update(6.6pt)
  for pair in listings.pos().chunks(2) {
    // A short pair is kept on one page. A longer one would leave a gap before it.
    layout(room => {
      let both = grid(columns: (1fr, 1fr), gutter: 6pt, ..pair)
      block(breakable: measure(both, width: room.width).height > 55mm, both)
    })
  }
  code-size.update(8pt)
}

// Problems

#let problem(address, title, body) = block(width: 100%, inset: 10pt, radius: 4pt, stroke: 0.7pt + accent, {
  set text(9.5pt)
  block(sticky: true, grid(columns: (1fr, auto), text(11pt, accent, title), live(address, "채점받기")))
  show par: it => if it.body.func() == strong { block(sticky: true, below: 0.8em, it.body) } else { it }
  body
})

#let sample(..sides) = block(breakable: false, grid(columns: (1fr, 1fr), gutter: 8pt, ..sides))

#let small-print(name, body) = {
  set text(8pt, muted)
  set par(justify: false, leading: 0.65em)
  set list(spacing: 0.65em, indent: 0pt)
  block(breakable: false, sticky: true, spacing: 8pt, grid(columns: (38pt, 1fr), name, body))
}

// What a screen folds away

#let see(name, words) = link(label(name))[#words#text(0.8em)[(#page-of(label(name))쪽)]]

#let folded(name, number, summaries) = block[
  #set text(9pt)
  #link(label(name))[▶ #summaries #text(muted)[→ #page-of(label(name))쪽의 [#number]]]
  #metadata(none)#label(name + "-from")
]

#let unfolded(summary, body) = {
  block(sticky: true, above: 1em, below: 0.75em, text(8.5pt, muted, weight: "bold", summary))
  body
}

#let note(name, number, place, body) = {
  let source = label(name + "-from")
  block(sticky: true, above: 1.8em)[#metadata(none)#label(name)*[#number] #place* #link(source, text(8pt)[#page-of(source)쪽])]
  pad(left: 1.2em, body)
}

#let notes(title, body) = {
  heading(level: 2, title)
  set text(9.5pt)
  body
}

// The whole

#let contents(target) = {
  set text(9pt)
  set par(justify: false, leading: 0.5em)
  show outline.entry: it => {
    let to = it.element.location()
    set text(ink)
    if it.element.func() == figure {
      block(above: 20pt, sticky: true, text(10.5pt, accent, weight: "bold", it.element.caption.body))
    } else if it.level == 1 {
      block(above: 14pt, sticky: true, link(to, text(9.5pt, ink, weight: "bold")[#it.body() #h(1fr) #it.page()]))
    } else {
      block(above: 6.5pt, inset: (left: 8pt), link(to, text(ink, it.inner())))
    }
  }
  set outline.entry(fill: text(muted, repeat(gap: 3pt)[.]))
  outline(title: none, depth: 2, target: target)
}

#let cover(title, description, address, edition) = {
  set document(title: title)
  page(footer: none, {
    set par(justify: false)
    v(28%)
    text(38pt, weight: "bold", title)
    line(length: 100%, stroke: 1.5pt + accent)
    text(14pt, muted, description)
    parbreak()
    text(14pt, accent, weight: "bold", edition)
    v(1fr)
    if address != "" [그림을 움직이고 풀이를 채점받는 곳: #link(address)]
  })
  text(23pt, weight: "bold")[차례]
  columns(2, gutter: 9mm, contents(selector(heading).or(figure.where(kind: "part"))))
}

#let handout(title) = { set document(title: title) }

#let opening(name, address, title) = {
  [#heading(level: 1, title)#label(name)]
  if address != "" { block(above: 0pt, text(8.5pt, link(address))) }
  v(6pt)
}

#let chapter(name, address, part, title) = {
  pagebreak(weak: true)
  if part != "" {
    show figure: it => align(left, block(below: 0pt, text(12pt, accent, weight: "bold", part)))
    figure(none, kind: "part", supplement: none, caption: part)
  }
  opening(name, address, title)
}

#let sole-chapter(name, address, part, title) = {
  opening(name, address, title)
  context if query(heading.where(level: 2)).len() > 2 {
    block(width: 100%, inset: (y: 9pt, right: 8pt), stroke: (y: rule), below: 18pt, contents(heading.where(level: 2)))
  }
}
