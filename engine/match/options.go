package match

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"hotdeck/engine/plain"
	"hotdeck/engine/report"
)

// Option is a setting that a match may override: a number, a boolean or a string.
type Option struct {
	Name     string
	Default  plain.Value
	Whole    bool     // a number with no fraction
	Min, Max float64  // a number's bounds, which may be infinite
	Choices  *Choices // if it names a definition
}

// Check returns an error unless the option can take this value.
func (o Option) Check(value plain.Value) error {
	var fits bool
	want := "text"
	switch o.Default.(type) {
	case bool:
		_, fits = value.(bool)
		want = "true or false"
	case float64:
		n, ok := value.(float64)
		fits = ok && !math.IsInf(n, 0) && n >= o.Min && n <= o.Max && (!o.Whole || n == math.Trunc(n))
		want = o.describeNumber()
	default:
		_, fits = value.(string)
	}
	if fits {
		return nil
	}
	return fmt.Errorf("option %q must be %s, not %q", o.Name, want, plain.Format(value))
}

func (o Option) describeNumber() string {
	want := "a number"
	if o.Whole {
		want = "a whole number"
	}
	if !math.IsInf(o.Min, 0) {
		want += " from " + plain.Format(o.Min)
	}
	if !math.IsInf(o.Max, 0) {
		want += " up to " + plain.Format(o.Max)
	}
	return want
}

// ParseOptions reads settings of the form KEY=VALUE, as Config.Options takes them.
func (s Spec) ParseOptions(settings []string) (*plain.Table, error) {
	var options *plain.Table
	for _, setting := range settings {
		name, text, ok := strings.Cut(setting, "=")
		if !ok {
			return nil, fmt.Errorf("%q is not of the form KEY=VALUE", setting)
		}
		option, err := s.option(strings.TrimSpace(name))
		if err != nil {
			return nil, err
		}
		value := option.parse(text)
		if err := option.Check(value); err != nil {
			return nil, err
		}
		options = options.With(option.Name, value)
	}
	return options, nil
}

// parse reads text as the option's type, or leaves it as text for Check to refuse.
func (o Option) parse(text string) plain.Value {
	switch o.Default.(type) {
	case bool:
		if value, err := strconv.ParseBool(strings.TrimSpace(text)); err == nil {
			return value
		}
	case float64:
		if value, err := strconv.ParseFloat(strings.TrimSpace(text), 64); err == nil {
			return value
		}
	}
	return text
}

func (s Spec) option(name string) (Option, error) {
	var names []string
	for _, option := range s.Options {
		if option.Name == name {
			return option, nil
		}
		names = append(names, option.Name)
	}
	return Option{}, fmt.Errorf("unknown option %q%s", name, report.Hint(name, names))
}

// Check returns an error unless a match can be set up as config says.
func (s Spec) Check(config Config) error {
	_, err := s.settle(config)
	return err
}

// settle checks a config, and spells each definition that it names as the rules do.
func (s Spec) settle(config Config) (Config, error) {
	for name, value := range config.Options.Named() {
		option, err := s.option(name)
		if err == nil {
			err = option.Check(value)
		}
		if typed, _ := value.(string); err == nil && option.Choices != nil && (typed != "" || option.Default != "") {
			typed, err = option.Choices.Find(typed)
			config.Options = config.Options.With(name, typed)
		}
		if err != nil {
			return config, err
		}
	}
	if config.Seats == 0 {
		return config, nil
	}
	return config, s.checkSeats(config.Seats)
}

func (s Spec) checkSeats(seats int) error {
	switch {
	case seats >= s.MinSeats && seats <= s.MaxSeats:
		return nil
	case s.MinSeats == s.MaxSeats:
		return fmt.Errorf("this game seats %d, not %d", s.MinSeats, seats)
	}
	return fmt.Errorf("this game seats %d to %d, not %d", s.MinSeats, s.MaxSeats, seats)
}

// resolve returns every option's value. A match stores only its overrides, so that an edited
// default reaches it.
func (s Spec) resolve(overrides *plain.Table) *plain.Table {
	fields := make([]plain.Field, len(s.Options))
	for i, option := range s.Options {
		fields[i] = plain.Field{Key: option.Name, Value: option.Default}
		if value := overrides.Get(option.Name); value != nil && option.Check(value) == nil {
			fields[i].Value = value
		}
	}
	return plain.New(nil, fields)
}
