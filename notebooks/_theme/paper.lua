-- Writes the elements that scripts/book/printing/typst.py marks as calls of paper.typ's functions.
-- Each child of such an element is one argument.

local function call(element, raw)
  local name = element.attributes.call
  if not name then
    return nil
  end
  local written, opening = pandoc.List(), "#" .. name .. "["
  for _, argument in ipairs(element.content) do
    written:insert(raw("typst", opening))
    written:extend(argument.content)
    opening = "]["
  end
  written:insert(raw("typst", #written > 0 and "];" or "#" .. name))
  return written
end

-- Pandoc writes cases of one column with a brace one line high.
local function with_two_columns(cases)
  if not cases:find("&") then
    return "\\begin{cases}" .. cases:gsub("\\\\", "&\\\\") .. "&\\end{cases}"
  end
end

return {
  {
    Math = function(math)
      math.text = math.text:gsub("\\begin{cases}(.-)\\end{cases}", with_two_columns)
      return math
    end,
    -- Pandoc gives equal widths to the columns of any table with a line break in it.
    Table = function(grid)
      grid.colspecs = grid.colspecs:map(function(column) return { column[1] } end)
      return grid
    end,
    Div = function(div) return call(div, pandoc.RawBlock) end,
    Span = function(span) return call(span, pandoc.RawInline) end,
  },
  -- Any other would become a block, which keeps a heading from sticking to what follows.
  { Div = function(div) return div.content end },
}
