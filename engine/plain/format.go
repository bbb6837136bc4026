package plain

import (
	"fmt"
	"strconv"
	"strings"
)

// Format writes a value for people to read. A string inside a table is not quoted.
func Format(value Value) string {
	switch value := value.(type) {
	case nil:
		return "nil"
	case float64:
		return strconv.FormatFloat(value, 'g', 14, 64)
	case *Table:
		parts := make([]string, 0, value.Size())
		for _, item := range value.Items() {
			parts = append(parts, Format(item))
		}
		for _, field := range value.Fields() {
			parts = append(parts, Format(field.Key)+" = "+Format(field.Value))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return fmt.Sprint(value)
}
