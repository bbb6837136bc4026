package pack

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/xml"
	"fmt"
	"image"
	_ "image/jpeg" // for icons
	"image/png"
	"regexp"
	"strings"

	"golang.org/x/image/draw"
)

const (
	appPrograms  = "Contents/MacOS"
	appResources = "Contents/Resources"
	appProgram   = "game"
	appIcon      = "icon.icns"

	oldestMacOS = "12.0" // that Go's programs run on
)

// app returns the files of a bundle for macOS. The archive lies beside the program, as adding to that would void its signature.
func (g *Game) app(program []byte) tree {
	files := tree{
		appPrograms + "/" + appProgram:   {data: program, executable: true},
		appResources + "/" + archiveFile: {data: g.Archive},
		appResources + "/" + noticesFile: {data: g.notices},
	}
	version := cmp.Or(leadingNumbers.FindString(g.Version), "1.0.0")
	keys := [][2]string{
		{"CFBundleDisplayName", g.Title},
		{"CFBundleExecutable", appProgram},
		{"CFBundleIdentifier", bundleID(g.identity)},
		{"CFBundleInfoDictionaryVersion", "6.0"},
		{"CFBundleName", g.Title},
		{"CFBundlePackageType", "APPL"},
		{"CFBundleShortVersionString", version},
		{"CFBundleVersion", version},
		{"LSApplicationCategoryType", "public.app-category.games"},
		{"LSMinimumSystemVersion", oldestMacOS},
	}
	if icon := icns(g.icon); icon != nil {
		files[appResources+"/"+appIcon] = file{data: icon}
		keys = append(keys, [2]string{"CFBundleIconFile", appIcon})
	}
	files["Contents/Info.plist"] = file{data: propertyList(keys)}
	return files
}

var (
	leadingNumbers = regexp.MustCompile(`^[\d.]+`)
	unfitForIDs    = regexp.MustCompile(`[^A-Za-z0-9-]`)
)

// bundleID spells out what an identifier may not hold, so that two games' stay apart.
func bundleID(identity string) string {
	return "hotdeck.game." + unfitForIDs.ReplaceAllStringFunc(identity, func(unfit string) string { return fmt.Sprintf("-%x", unfit) })
}

func propertyList(keys [][2]string) []byte {
	var list strings.Builder
	list.WriteString(xml.Header + `<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
`)
	for _, key := range keys {
		list.WriteString("\t<key>" + key[0] + "</key>\n\t<string>")
		_ = xml.EscapeText(&list, []byte(key[1])) // a Builder takes all
		list.WriteString("</string>\n")
	}
	list.WriteString("\t<key>NSHighResolutionCapable</key>\n\t<true/>\n</dict>\n</plist>\n")
	return []byte(list.String())
}

// icns returns a picture as an icon file of macOS, or nil if it is no PNG or JPEG of a sane size.
func icns(picture []byte) []byte {
	const side, kind, headerSize, maxSide = 256, "ic08", 8, 4096 // that kind is a PNG of that size
	if size, _, err := image.DecodeConfig(bytes.NewReader(picture)); err != nil || max(size.Width, size.Height) > maxSide {
		return nil
	}
	decoded, _, err := image.Decode(bytes.NewReader(picture))
	if err != nil || decoded.Bounds().Empty() {
		return nil
	}
	size := decoded.Bounds().Size()
	longer, scaler := max(size.X, size.Y), draw.Interpolator(draw.CatmullRom)
	if longer <= side/4 { // pixel art
		scaler = draw.NearestNeighbor
	}
	size = size.Mul(side).Div(longer)
	square := image.NewNRGBA(image.Rect(0, 0, side, side))
	scaler.Scale(square, image.Rectangle{Max: size}.Add(square.Rect.Max.Sub(size).Div(2)), decoded, decoded.Bounds(), draw.Src, nil)
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, square) // a Buffer takes all
	chunk := func(kind string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(headerSize+len(data))), data...)
	}
	return chunk("icns", chunk(kind, encoded.Bytes()))
}
