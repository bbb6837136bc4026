package plain_test

import (
	"fmt"
	"strings"
	"testing"

	"hotdeck/engine/plain"
)

func TestAFileThatCannotBeReadSaysWhereAndWhy(t *testing.T) {
	format := plain.FileFormat{Name: "diary", Key: "diary", Version: 2}
	for file, want := range map[string]string{
		"\ufeff{\"diary\": 1,\r\n\"day\": {\"hours\": 3}}\r\n": "<nil>",
		" \n":                                 "this is not a diary, or it is damaged: it is empty",
		"{\"diary\": 1, \"da":                 "it is cut short",
		"{\"diary\": 1,\n\"日\": 1,,}":         "line 2, column 8: invalid character ','",
		`{"diary": 1,}`:                       "line 1, column 13: invalid character '}'",
		`[]`:                                  `it has no "diary" number`,
		`{"diary": "1"}`:                      `it has no "diary" number`,
		`{"diary": 3, "day": 0}`:              "this diary is in format 3, which needs a newer runner",
		`{"diary": 2, "day": {"hours": "3"}}`: "the diary is damaged: day.hours cannot be this string",
		"\xff\xfe{\x00":                       "this file is UTF-16",
	} {
		var diary struct {
			Day struct {
				Hours int `json:"hours"`
			} `json:"day"`
		}
		if got := fmt.Sprint(format.Read([]byte(file), &diary)); !strings.Contains(got, want) || want == "<nil>" && diary.Day.Hours != 3 {
			t.Errorf("%q gave %s, want %s", file, got, want)
		}
	}
}
