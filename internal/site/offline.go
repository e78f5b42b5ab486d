package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"path"
	"regexp"
	"strings"
)

// ServiceWorker is the script that keeps the site for use with no network. It lies beside
// index.html, because it serves only its own folder.
const ServiceWorker = "service-worker.js"

// serviceWorker returns the script, told what this version of the site is.
func (f Files) serviceWorker(script []byte) []byte {
	assets := map[string]string{}
	for name, data := range f {
		if path.Dir(name) == AssetDir && !IsCompressed(name) {
			assets[name] = integrity(data)
		}
	}
	version := sha256.Sum256(f["index.html"]) // it names every asset by its hash
	site, _ := json.Marshal(map[string]any{"version": fmt.Sprintf("%x", version[:8]), "page": string(f["index.html"]), "assets": assets})
	return fmt.Appendf(nil, "const site = %s;\n%s", site, script)
}

// integrity returns a hash in the form that fetch and content security policies take.
func integrity(data []byte) string {
	hash := sha256.Sum256(data)
	return "sha256-" + base64.StdEncoding.EncodeToString(hash[:])
}

var assetTag = regexp.MustCompile(`<(?:link|script)[^>]* (?:href|src)="(` + AssetDir + `/[^"]+)"[^>]*>(?:</script>)?`)

// SinglePage returns the whole site as one HTML file, which works over file://. Its policy admits
// its own script and styles by their hashes, and no connection to any host.
func (f Files) SinglePage() []byte {
	var script, style []byte
	page := assetTag.ReplaceAllStringFunc(string(f["index.html"]), func(tag string) string {
		name := assetTag.FindStringSubmatch(tag)[1]
		switch {
		case strings.HasPrefix(tag, "<script"):
			script = append(script, f[name]...)
			return ""
		case strings.Contains(tag, `rel="stylesheet"`):
			style = f[name]
			return "<style>" + string(style) + "</style>"
		case strings.Contains(tag, `rel="icon"`):
			return strings.Replace(tag, name, dataURL("image/svg+xml", f[name]), 1)
		}
		return strings.Replace(tag, name, dataURL("application/gzip", f[name+".gz"]), 1)
	})
	policy := fmt.Sprintf("default-src 'none'; script-src '%s' 'wasm-unsafe-eval'; style-src '%s'; img-src data:; "+
		"connect-src data:; worker-src blob:; base-uri 'none'; form-action 'none'", integrity(script), integrity(style))
	page = strings.Replace(page, Policy, policy, 1)
	return bytes.Replace([]byte(page), []byte("</body>"), fmt.Appendf(nil, "<script>%s</script>\n</body>", script), 1)
}

func dataURL(kind string, data []byte) string {
	return "data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data)
}
