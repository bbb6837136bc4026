package document

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"hotdeck/engine/report"
)

// Element is an XML element.
type Element struct {
	Name       string
	Line       int
	Attributes Object // their values are strings
	Children   []*Element
	Text       string
	TextLine   int
}

// ReadXML returns the root element. Its error is a report.Problem with a line and no file.
func ReadXML(text string) (*Element, error) {
	text, err := clean(text)
	if err != nil {
		return nil, err
	}
	r := xmlReader{decoder: xml.NewDecoder(strings.NewReader(text))}
	r.decoder.CharsetReader = func(_ string, cleaned io.Reader) (io.Reader, error) { return cleaned, nil }
	var top Element
	switch err := r.readInside(&top, 0); {
	case err != nil:
		return nil, err
	case len(top.Children) == 0:
		return nil, report.Problem{Line: 1, Message: "this is not XML: it has no element"}
	case len(top.Children) > 1:
		return nil, report.Problem{Line: top.Children[1].Line, Message: "this is not XML: it goes on after </" + top.Children[0].Name + ">"}
	}
	return top.Children[0], nil
}

// IsXML tells XML from JSON by how it starts.
func IsXML(text string) bool {
	start, _ := clean(text[:min(len(text), 1024)])
	return strings.HasPrefix(strings.TrimSpace(start), "<")
}

type xmlReader struct {
	budget
	decoder *xml.Decoder
}

// readInside reads up to the end of an element, or of the file.
func (r *xmlReader) readInside(parent *Element, depth int) error {
	var text strings.Builder
	parent.TextLine, _ = r.decoder.InputPos()
	for {
		line, _ := r.decoder.InputPos()
		token, err := r.decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return xmlProblem(err, line)
		}
		switch token := token.(type) {
		case xml.CharData:
			text.Write(token)
		case xml.EndElement:
			parent.Text = text.String()
			return nil
		case xml.StartElement:
			if err := r.readChild(parent, token, line, depth+1); err != nil {
				return err
			}
		}
	}
}

func (r *xmlReader) readChild(parent *Element, start xml.StartElement, line, depth int) error {
	if err := r.spend(line, depth); err != nil {
		return err
	}
	child := &Element{Name: start.Name.Local, Line: line}
	for _, attribute := range start.Attr {
		child.Attributes = append(child.Attributes, Member{attribute.Name.Local, Node{line, attribute.Value}})
	}
	parent.Children = append(parent.Children, child)
	return r.readInside(child, depth)
}

func xmlProblem(err error, line int) report.Problem {
	message := err.Error()
	if bad, ok := errors.AsType[*xml.SyntaxError](err); ok {
		line, message = bad.Line, strings.Replace(bad.Msg, "unexpected EOF", "it ends too soon (is the file cut short?)", 1)
	}
	return report.Problem{Line: line, Message: "this is not XML: " + message}
}
