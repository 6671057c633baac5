package cause

// A Kind is a family of causes.
type Kind string

// The kinds that some caller tells apart. All other known causes are Other.
const (
	Unknown   Kind = "unknown"
	Other     Kind = "other"
	Recursion Kind = "recursion" // Python's own limit
	Stack     Kind = "stack"
	Memory    Kind = "memory"
	Index     Kind = "index"
	Overflow  Kind = "overflow"
	Unlinked  Kind = "unlinked" // the program could not be put together
	Access    Kind = "access"   // of memory, with nothing more known
)

type row struct {
	kind            Kind
	english, korean string
	signs           []string // any of which, in the error, gives the cause away
}

// The first row that matches is named. A text claims no more than its signs show.
var table = []row{
	{Recursion, "the recursion passed Python's limit: check the base case, then raise the limit with sys.setrecursionlimit or use a loop",
		"재귀가 Python의 깊이 제한을 넘었습니다. 기저 조건을 확인한 뒤, sys.setrecursionlimit으로 제한을 늘리거나 반복문으로 바꾸세요",
		[]string{"RecursionError"}},
	{Stack, "stack overflow: the recursion never reaches a base case or goes too deep, or a local array is too large",
		"스택 오버플로: 재귀가 기저 조건에 닿지 않거나 너무 깊습니다. 지역 배열이 너무 클 수도 있습니다",
		[]string{"StackOverflowError", "stack overflow", "stack-overflow", "Maximum call stack size", "0xc00000fd"}},
	{Unlinked, "the global arrays take gigabytes, far more than the memory limit", "전역 배열이 수 GB나 되어 메모리 제한보다 훨씬 큽니다",
		[]string{"relocation truncated to fit"}},
	{Unlinked, "there is no main: here a program reads standard input itself and prints the answer",
		"main 함수가 없습니다. 여기서는 프로그램이 직접 표준 입력을 읽고 답을 출력해야 합니다",
		[]string{"undefined reference to `main'", "function main is undeclared", "Main method not found", "find or load main class"}},
	{Memory, "out of memory", "메모리가 모자랍니다",
		[]string{"MemoryError", "bad_alloc", "out of memory", "out-of-memory", "Array buffer allocation failed"}},

	// Python's errors come before those that are known by a phrase, which a key or a name could hold.
	{Other, "a key is not in the dictionary or set", "딕셔너리나 집합에 없는 키를 찾았습니다", []string{"KeyError"}},
	{Other, "a local variable was read before it had a value: global or nonlocal may be missing",
		"값을 넣기 전에 지역 변수를 읽었습니다. global이나 nonlocal이 빠졌을 수 있습니다", []string{"UnboundLocalError"}},
	{Other, "a name is not defined: check its spelling and the imports", "정의하지 않은 이름을 썼습니다. 철자와 import를 확인하세요",
		[]string{"NameError", "ReferenceError"}},

	{Other, "an element was taken from an empty container", "비어 있는 자료 구조에서 원소를 꺼냈습니다",
		[]string{"pop from empty", "pop from an empty", "EmptyStackException", "empty()' failed", "empty container", "called on an empty", "string is empty", "empty sequence", "argument is empty"}},
	{Index, "an index is out of range", "인덱스가 범위를 벗어났습니다",
		[]string{"IndexError", "IndexOutOfBounds", "out_of_range", "index out of range", "slice bounds out of range",
			"out of bounds for type", "out-of-bounds index", "out-of-bounds access", "] index out of bounds", "string index out of bounds",
			"size()' failed", "insufficient space for an object",
			"buffer-overflow", "buffer-underflow", "container-overflow", "stack smashing detected", "buffer overflow detected"}},
	{Other, "an array was given a negative or impossible size", "배열의 크기가 음수이거나 너무 큽니다",
		[]string{"NegativeArraySize", "length_error", "bad_array_new_length", "makeslice:", "Invalid array length", "array bound evaluates to non-positive"}},
	{Other, "division by zero", "0으로 나누었습니다",
		[]string{"ZeroDivisionError", "/ by zero", "divide by zero", "ivision by zero", "remainder by zero", "floating point exception", "AddressSanitizer: FPE", "0xc0000094"}},
	{Overflow, "a 32-bit integer overflowed: use long long", "32비트 정수의 범위를 넘는 오버플로가 일어났습니다. long long을 써 보세요",
		[]string{"represented in type 'int'"}},
	{Overflow, "an integer overflowed", "정수의 범위를 넘는 오버플로가 일어났습니다",
		[]string{"integer overflow", "cannot be represented in type"}},
	{Overflow, "a shift is by as many bits as its type has, or more, or by a negative number", "시프트하는 비트 수가 자료형의 크기 이상이거나 음수입니다",
		[]string{"shift exponent"}},
	{Other, "a number is too large for this operation", "수가 너무 커서 계산할 수 없습니다", []string{"OverflowError"}},
	{Other, "a function ended without returning its value", "값을 반환해야 하는 함수가 return 없이 끝났습니다",
		[]string{"without returning a value"}},
	{Other, "the program tried what a judge forbids, such as a file outside its folder, a connection or another process",
		"자기 폴더 밖의 파일, 네트워크, 다른 프로세스처럼 채점할 때 쓸 수 없는 것에 접근했습니다",
		[]string{"PermissionError", "AccessDeniedException", "ermission denied", "peration not permitted"}},
	{Other, "scanf was given no valid address: check for a missing &", "scanf에 올바른 주소를 넘기지 않았습니다. 변수 앞에 &가 빠졌는지 확인하세요",
		[]string{"scanf argument is not an address"}},
	{Other, "a variable was read before it was given a value", "초기화하지 않은 변수의 값을 읽었습니다",
		[]string{"use-of-uninitialized-value"}},
	{Other, "after sync_with_stdio(false), mixing cin with scanf, or cout with printf, loses the order: use only one of each",
		"sync_with_stdio(false) 뒤에 cin과 scanf를, 또는 cout과 printf를 섞어 쓰면 입출력 순서가 어긋납니다. 한쪽만 쓰세요",
		[]string{"unsynchronised streams"}},
	{Other, `the output is flushed again and again, which is slow: write '\n' in place of endl, and call cin.tie(nullptr)`,
		`출력 버퍼를 너무 자주 비워서 느립니다. endl 대신 '\n'을 쓰고 cin.tie(nullptr)를 호출하세요`,
		[]string{"output was flushed"}},
	{Other, "a file is missing: read standard input, as a judge gives no files", "없는 파일을 열었습니다. 채점할 때는 파일이 없으니 표준 입력에서 읽으세요",
		[]string{"no such file or directory", "FileNotFound", "NoSuchFileException", "ENOENT"}},
	{Other, "the program read past the end of the input", "입력이 끝났는데 더 읽으려 했습니다",
		[]string{"EOFError", "No line found"}},
	{Other, "the input was not what the program expected: check the format, and the range of each number's type",
		"입력이 프로그램의 예상과 다릅니다. 입력 형식과 자료형의 범위를 확인하세요",
		[]string{"invalid literal for int", "could not convert string", "NumberFormatException", "InputMismatchException", "invalid_argument"}},
	{Other, "the number of values differs from the number of variables that take them: check the input's format",
		"값의 개수가 받는 변수의 개수와 다릅니다. 입력 형식을 확인하세요", []string{"values to unpack"}},
	{Other, "there is no next element: the input or a collection ran out", "다음 원소가 없습니다. 입력이 끝났거나 자료 구조가 비었습니다",
		[]string{"NoSuchElementException", "StopIteration"}},
	{Other, "a module is not installed", "설치되지 않은 모듈을 불러왔습니다",
		[]string{"ModuleNotFoundError", "Cannot find module"}},
	{Other, "a value that does not exist (null) was used", "없는 값(null)을 사용했습니다",
		[]string{"NullPointerException", "nil pointer dereference", "nil map", "NoneType", "properties of undefined", "properties of null", "null pointer"}},
	{Other, "a collection was changed during a loop over it", "반복문으로 훑는 중인 자료 구조를 바꾸었습니다",
		[]string{"ConcurrentModificationException", "changed size during iteration", "mutated during iteration"}},
	{Other, "a comparison function gives no consistent order", "비교 함수가 정하는 순서에 모순이 있습니다",
		[]string{"violates its general contract", "irreflexive"}},
	{Other, "memory was used after it was freed or moved", "해제되었거나 옮겨진 메모리를 사용했습니다",
		[]string{"use-after-", "double-free"}},
	{Other, "every goroutine is waiting for another", "모든 고루틴이 서로를 기다립니다", []string{"all goroutines are asleep"}},
	{Other, "the condition of an assert is false", "assert의 조건이 거짓입니다", []string{"Assertion"}},
	{Other, "an attribute or a method does not exist", "없는 속성이나 메서드를 썼습니다", []string{"AttributeError", "is not a function"}},
	{Other, "a value has the wrong type", "타입이 맞지 않습니다", []string{"TypeError", "ClassCastException", "interface conversion"}},
	{Other, "a function was given a value that it cannot take", "함수에 알맞지 않은 값을 넘겼습니다", []string{"ValueError", "IllegalArgumentException"}},
	{Other, "an exception was not caught", "예외를 잡지 않아 프로그램이 끝났습니다", []string{"uncaught exception"}},
	{Other, "the program wrote more to files than a judge allows", "파일에 쓸 수 있는 크기를 넘었습니다",
		[]string{"file size limit exceeded", "ile too large"}},
	{Other, "an illegal instruction: usually a function that ends without returning its value",
		"잘못된 명령을 실행했습니다. 값을 반환하지 않고 끝나는 함수가 흔한 원인입니다",
		[]string{"illegal instruction", "signal: trace", "0xc000001d"}},
	{Access, "invalid memory access", "잘못된 메모리에 접근했습니다",
		[]string{"segmentation fault", "bus error", "0xc0000005", "AddressSanitizer: SEGV", "AddressSanitizer: BUS", "access out of bounds", "bounds memory access", "index out of bounds"}},
}
