package glsl

// Kage's loops have constant bounds, and a GPU cannot be interrupted. A loop whose rounds can be counted
// gets that count for its bound. Every other burns fuel, of which each pixel has a fixed amount,
// and ends early when there is none left.
const (
	maxFuel      = maxWork / 2
	minRoundCost = 32
	maxRounds    = maxFuel / minRoundCost
	// Counting takes time too, so it is charged to the shader's size.
	roundsPerOperation = 64
)

// exit is a loop or a switch.
type exit struct {
	outer             *exit
	broken, continued bool
	continuing        string // a switch's flag that passes continue on to the loop around it
}

// nestLoops notes that so many loops start inside the current ones. A driver's time doubles with each level.
func (c *compiler) nestLoops(depth int) {
	for e := c.exit; e != nil; e = e.outer {
		depth++
	}
	if c.loopDepth = max(c.loopDepth, depth); depth > maxLoopDepth {
		fail(c.line, "loops and switches nest more than %d deep, counting those of the functions called", maxLoopDepth)
	}
}

func (c *compiler) continueLoop(line int) {
	if c.exit == nil {
		fail(line, "continue is outside any loop")
	}
	if c.exit.continued = true; c.exit.continuing == "" {
		c.emit("continue")
		return
	}
	c.emit("%s = 1", c.exit.continuing)
	c.emit("break")
}

func (c *compiler) openLoop(round string, rounds int) {
	c.emit("for %s := 0; %[1]s < %d; %[1]s++ {", round, rounds)
}

func (c *compiler) loop(s *loopStatement) {
	defer c.enter()()
	c.at(s.line)
	c.nestLoops(1)
	c.include(loopSize, 0)
	c.statement(s.init)
	counter, rounds := c.countRounds(s)

	inner, workBefore, returnsBefore := &exit{outer: c.exit}, c.work, c.returns
	c.exit = inner
	check := c.capture(func() {
		if s.condition != nil {
			c.emit("if !%s { break }", c.test(s.condition).condition())
		}
	})
	step := c.capture(func() {
		if s.step != nil {
			c.statement(s.step)
		}
	})
	body := c.capture(func() { c.scoped(s.body) })
	c.exit = inner.outer
	c.at(s.line)
	c.charge(2)

	round, cost := c.fresh("n_"), c.work-workBefore
	counted := counter != nil && counter.writes == 1
	// A generous bound with a way out is how shaders written for WebGL say "while".
	if mayEndSooner := inner.broken || c.returns > returnsBefore; mayEndSooner && rounds > maxWork/8/cost {
		counted = false
	}
	switch {
	case !counted:
		c.openLoop(round, maxRounds)
		c.change(s.line, c.fuel.value)
		c.emit("if %s <= 0 { break }", c.fuel.code)
		c.emit("%s -= %d", c.fuel.code, max(cost, minRoundCost))
	case rounds > maxWork/cost:
		tooMuchWork(s.line)
	default:
		// The spare round is for a GPU that adds floats a little differently.
		c.openLoop(round, rounds+int(truth(counter.t == floatType || rounds == 0)))
		c.include(0, rounds*cost)
	}

	// What follows the body has to come at the start of the next round if continue would skip it.
	if s.bodyFirst {
		step, check = check, nil
	}
	if inner.continued {
		c.emit("if %s > 0 {", round)
		c.place(step)
		c.emit("}")
		step = nil
	}
	c.place(check)
	c.place(body)
	c.place(step)
	c.emit("}")
}

// countRounds recognises for (T i = constant; i < constant; i += constant). Its count holds only if the
// body leaves the counter alone. The counter is nil for any other loop, and for one that never ends.
func (c *compiler) countRounds(s *loopStatement) (counter *variable, rounds int) {
	condition, step := s.condition, s.step
	if step != nil && step.form == postfixForm {
		step = step.args[0]
	}
	if condition == nil || condition.form != binaryForm || !isComparison(condition.text) ||
		step == nil || step.form != assignForm || step.text != "+" && step.text != "-" {
		return nil, 0
	}
	compared, stepped := condition.args[0], step.args[0]
	counter = c.scope.variables[compared.text]
	if compared.form != nameForm || stepped.form != nameForm || compared.text != stepped.text ||
		counter == nil || counter.initial == nil || counter.writes > 0 || !counter.t.isScalar() {
		return nil, 0
	}
	var bound, stride value
	c.capture(func() { bound, stride = c.expr(condition.args[1]), c.expr(step.args[1]) })
	if !allKnown(bound, stride) || !bound.t.isScalar() || stride.t.kind > intKind || !stride.t.convertsTo(counter.t) {
		return nil, 0
	}
	defer func() { c.operations += rounds / roundsPerOperation }()
	k := counter.t.kind
	for i := counter.initial[0]; foldBinary(s.line, condition.text, k, i, bound.known[0]) != 0; rounds++ {
		if rounds == maxRounds {
			return nil, rounds
		}
		i = narrow(k, foldBinary(s.line, step.text, k, i, stride.known[0]))
	}
	return counter, rounds
}

func isComparison(operator string) bool {
	return precedence[operator] == precedence["<"] || precedence[operator] == precedence["=="]
}
