package glsl

type form uint8

const (
	numberForm  form = iota // text
	nameForm                // text
	unaryForm               // text args[0]
	binaryForm              // args[0] text args[1]
	assignForm              // args[0] text= args[1]; ++x is x += 1
	postfixForm             // x++, with the x += 1 in args[0]
	ternaryForm             // args[0] ? args[1] : args[2]
	commaForm               // args[0], args[1]
	fieldForm               // args[0].text
	lengthForm              // args[0].length()
	indexForm               // args[0][args[1]]
	callForm                // text(args), or text[n](args)
)

type expr struct {
	form    form
	line    int
	text    string
	args    []*expr
	array   *brackets
	height  int
	effects bool // evaluating it may change a variable
}

// brackets make a type an array. The length is nil where an initialiser gives it.
type brackets struct{ length *expr }

type typeSyntax struct {
	line   int
	name   string
	array  *brackets
	fields []*declaration // where this defines a struct
}

// declaration declares variables, fields or a parameter.
type declaration struct {
	storage string // const, uniform, varying, attribute, in, out, inout or nothing
	typ     typeSyntax
	names   []declarator
}

type declarator struct {
	line  int
	name  string
	array *brackets
	init  *expr
}

type functionSyntax struct {
	line   int
	name   string
	result typeSyntax
	params []*declaration
	body   *block // nil in a prototype
}

// statement is one of the types below, a *declaration or an *expr, or at top level a *functionSyntax.
type statement any

type (
	block struct{ statements []statement }

	ifStatement struct {
		condition       *expr
		then, otherwise statement
	}

	loopStatement struct {
		line            int
		init            statement
		condition, step *expr
		body            statement
		bodyFirst       bool // do ... while
	}

	switchStatement struct {
		subject *expr
		cases   []switchCase
	}

	switchCase struct {
		label *expr // nil for default
		body  []statement
	}

	// jump is break, continue, discard or return.
	jump struct {
		line    int
		keyword string
		result  *expr
	}
)
