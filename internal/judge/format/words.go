package format

import (
	"hash/maphash"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/algonote/algonote/internal/message"
)

// Word returns a field of letters. Its bounds are those of its length.
func Word(name string, shortest, longest any, letters string) Field {
	f := Int(name, shortest, longest)
	f.sort, f.letters = spelled, []rune(letters)
	f.isLetter = new([utf8.RuneSelf]bool)
	for _, letter := range f.letters {
		if letter < utf8.RuneSelf {
			f.isLetter[letter] = true
		}
	}
	return f
}

// Text is a Word that may hold spaces, and so takes the rest of its line.
func Text(name string, shortest, longest any, letters string) Field {
	f := Word(name, shortest, longest, strings.ReplaceAll(letters, " ", ""))
	f.spaced = true
	return f
}

// OneOf returns a field that is one of a few words. Its value is a position in them.
func OneOf(name string, choices ...string) Field {
	f := Int(name, 0, len(choices)-1)
	f.sort, f.choices = chosen, choices
	return f
}

// spacePosition is that of the space in the alphabet of a Text. Small cases use
// only the first letters.
const spacePosition = 1

func (f *Field) alphabet() []rune {
	if f.spaced && len(f.letters) > 0 {
		return slices.Insert(slices.Clone(f.letters), spacePosition, ' ')
	}
	return f.letters
}

func (f *Field) validateWords() error {
	isNoWord := func(text string) bool { return text == "" || strings.ContainsFunc(text, isGap) }
	switch {
	case f.sort != integer && (f.isPower || f.orZero || f.until != nil):
		return message.New("%s: only an Int takes PowerOf, OrZero or Until", "%s: PowerOf, OrZero, Until은 Int에만 쓸 수 있습니다", f.name)
	case f.sort == spelled && isNoWord(string(f.letters)):
		return message.New("%s: a word needs letters, and a space is none", "%s: 단어에 쓸 글자를 공백 없이 적어야 합니다", f.name)
	case f.sort == spelled && f.low.formula == nil && f.low.constant < 1:
		return message.New("%s: a word must have at least one letter", "%s: 단어의 길이는 1 이상이어야 합니다", f.name)
	case f.sort == chosen && (len(f.choices) == 0 || f.reads != nil || slices.ContainsFunc(f.choices, isNoWord) ||
		len(slices.Compact(slices.Sorted(slices.Values(f.choices)))) < len(f.choices)):
		return message.New("%s: list one or more different words, with no space in them", "%s: 서로 다른 단어를 공백 없이 하나 이상 적어야 합니다", f.name)
	}
	return nil
}

// A lexicon numbers the words of a question, so that a table holds integers
// alone and equal words are equal values. Word 0 is the empty one.
type lexicon struct {
	words   []string
	numbers numbering
	block   strings.Builder // holds the latest words that were read, to allocate once for many
}

func newLexicon() *lexicon {
	x := new(lexicon)
	x.number("")
	return x
}

func (x *lexicon) number(word string) int {
	number := x.numbers.of(maphash.String(hashSeed, word), len(x.words), func(earlier int) bool { return x.words[earlier] == word })
	if number == len(x.words) {
		x.words = append(x.words, word)
	}
	return number
}

// numberOfRead is number for a word in the scanner's buffer. Without matching, an equal word gets a new number.
func (x *lexicon) numberOfRead(word []byte, matching bool) int {
	number := len(x.words)
	if matching {
		number = x.numbers.of(maphash.Bytes(hashSeed, word), number, func(earlier int) bool { return x.words[earlier] == string(word) })
	}
	if number == len(x.words) {
		if x.block.Cap()-x.block.Len() < len(word) {
			x.block.Reset()
			x.block.Grow(min(16*len(x.words), bufferBytes))
		}
		x.block.Write(word)
		x.words = append(x.words, x.block.String()[x.block.Len()-len(word):])
	}
	return number
}

// reserve makes room for more words.
func (x *lexicon) reserve(more int, matching bool) {
	if x.words = slices.Grow(x.words, more); matching {
		x.numbers.reserve(len(x.words) + more)
	}
}

// Word returns the word that a cell of a Word stands for. Such cells are small, and
// equal for equal words.
func (q Question) Word(cell int) string { return q.known.words[cell] }

// word returns a value of a Word or a OneOf.
func (f *Field) word(value int, known *lexicon) string {
	if f.sort == chosen {
		return f.choices[value]
	}
	return known.words[value]
}

// misspelling returns why word is no value of a Word with these lengths, or nil.
func (f *Field) misspelling(word string, lengths span) *message.Message {
	nth := 0
	for at, letter := range word {
		if nth++; letter < utf8.RuneSelf && f.isLetter[letter] {
			continue
		}
		isInnerSpace := f.spaced && letter == ' ' && 0 < at && at < len(word)-1
		if !isInnerSpace && !slices.Contains(f.letters, letter) {
			return strayLetter(letter, nth)
		}
	}
	if !lengths.has(nth) {
		return message.New("the word has %d letters", "단어가 %d글자입니다", nth)
	}
	return nil
}

// asTyped is misspelling for a word that was read. As in a number, wide digits and
// signs stand for plain ones, unless they are letters of the word.
func (f *Field) asTyped(word string, lengths span) (string, *message.Message) {
	if f.misspelling(word, lengths) == nil {
		return word, nil
	}
	word = strings.Map(func(letter rune) rune {
		if plain := narrow(letter); !slices.Contains(f.letters, letter) && slices.Contains(f.letters, plain) {
			return plain
		}
		return letter
	}, word)
	return word, f.misspelling(word, lengths)
}

func strayLetter(letter rune, nth int) *message.Message {
	if letter == utf8.RuneError {
		return message.New("letter %d cannot be read, so save the file as UTF-8", "%d번째 글자를 읽을 수 없습니다. 파일을 UTF-8로 저장해 주세요", nth)
	}
	return message.New("%q, letter %d, is not allowed", "%[2]d번째 글자 %[1]q: 허용되지 않는 글자입니다", letter, nth)
}

func (f *Field) describeWord(lengths span) *message.Message {
	letters := message.Clip(string(f.letters), 64)
	switch {
	case f.sort == chosen:
		return message.New("%s, one of %s", "%s(%s 중 하나)", f.name, strings.Join(f.choices, ", "))
	case f.spaced:
		return message.New("%s, a text of %d to %d characters from %s and spaces", "%s(%d글자 이상 %d글자 이하인 문장, 쓸 수 있는 글자는 공백과 %s)",
			f.name, lengths.low, lengths.high, letters)
	}
	return message.New("%s, a word of %d to %d letters from %s", "%s(%d글자 이상 %d글자 이하인 단어, 쓸 수 있는 글자는 %s)",
		f.name, lengths.low, lengths.high, letters)
}

// drawWord often repeats an earlier word, which random letters seldom do.
func (f *Field) drawWord(random *rand.Rand, choose pick, lengths span, known *lexicon) int {
	if earlier := random.IntN(len(known.words)); random.IntN(4) == 0 && f.misspelling(known.words[earlier], lengths) == nil {
		return earlier
	}
	alphabet, positions := f.alphabet(), make([]int, max(choose(random, lengths), 0))
	for i := range positions {
		positions[i] = choose(random, span{high: len(alphabet) - 1})
	}
	if f.spaced {
		tidySpaces(random, positions)
	}
	return known.number(spell(positions, alphabet))
}

// tidySpaces leaves no space at either end and, half of the time, no two together.
func tidySpaces(random *rand.Rand, positions []int) {
	single := random.IntN(2) == 0
	for i, position := range positions {
		if position == spacePosition && (i == 0 || i == len(positions)-1 || single && positions[i-1] == spacePosition) {
			positions[i] = 0
		}
	}
}

func spell(positions []int, letters []rune) string {
	text := make([]byte, 0, len(positions))
	for _, position := range positions {
		text = utf8.AppendRune(text, letters[position])
	}
	return string(text)
}
