from book import notebooks
from book.executing import execute

READERS = """var (
	in    = bufio.NewReader(os.Stdin)
	first error
)

func init() { _, first = in.ReadString('\\n') }

%%
_, second := fmt.Scan(new(int))
fmt.Println(first, second)"""
ASKS = """import "github.com/janpfeifer/gonb/gonbui"
%%
gonbui.RequestInput("n", false)
fmt.Println(fmt.Scan(new(int)))"""


def test_a_cells_standard_input_is_empty(write_notebook):
    path = write_notebook("a.ipynb", READERS, ASKS)
    notebook = notebooks.read(path)
    execute.execute(notebook, path)
    assert [cell.outputs[0].text for cell in notebook.cells[2:]] == ["EOF EOF\n", "0 EOF\n"]
