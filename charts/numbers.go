package charts

import (
	"github.com/algonote/algonote/lessons/numbers"
)

// NumbersStrike lets the reader strike out multiples until only primes are left.
func NumbersStrike() { numbers.Strike.Show() }

// NumbersSieve plays the sieve of Eratosthenes.
func NumbersSieve() { numbers.Sieve.Show() }

// NumbersWork charts the work of two kinds of trial division and of the sieve.
func NumbersWork() { numbers.Work.Show() }

// NumbersBase writes a number in a base by dividing it.
func NumbersBase() { numbers.Base.Show() }

// NumbersBits shows an operation on a bit mask, column by column.
func NumbersBits() { numbers.Bits.Show() }
