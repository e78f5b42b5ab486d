//go:build hadoop

package java_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/java/hadoop"
	"github.com/mrplay/mrplay/java/javatest"
)

// The operands: constants, which the compiler folds, and the variables of expressionMethod.
var (
	wholes = strings.Fields(`b s c i l B S C I L a[1] 0 1 (-1) 7 31 33 64 255 'a' 2147483647 (-2147483648) 1L 0x8000000000000000L`)
	reals  = strings.Fields(`f d F D 0.0 (-0.0) 0.1f 2.5 1e10f 1e300 Double.NaN Float.MIN_VALUE`)
)

const expressionMethod = `static void m%d() {
	byte b = -128; short s = 300; char c = 65535; int i = -17; long l = 1L << 40; float f = 1.5f; double d = -3.7;
	Byte B = 5; Short S = -9; Character C = 'z'; Integer I = 1000; Long L = -3L; Float F = 0.3f; Double D = 1e-3;
	int[] a = {3, 4};
	try { System.out.print("" + %s); } catch (ArithmeticException e) { System.out.print(e); }
	System.out.println(" " + b + " " + s + " " + (int) c + " " + i + " " + l + " " + f + " " + d + " " + I + " " + a[1]);
}
`

// expressions makes well-typed Java at random.
type expressions struct{ *rand.Rand }

func (g expressions) pick(words string) string {
	all := strings.Fields(words)
	return all[g.IntN(len(all))]
}

func (g expressions) whole(depth int) string {
	if depth == 0 {
		return wholes[g.IntN(len(wholes))]
	}
	switch depth--; g.IntN(8) {
	case 0:
		return fmt.Sprintf("((%s) %s)", g.pick("byte short char int long"), "(+"+g.number(depth)+")")
	case 1:
		return fmt.Sprintf("(%s%s)", g.pick("- ~ +"), g.whole(depth))
	case 2:
		return fmt.Sprintf("(%s ? %s : %s)", g.test(depth), g.whole(depth), g.whole(depth))
	case 3:
		return fmt.Sprintf("(%s %s %s)", g.pick("b s c i l a[1]"), g.pick("+= -= *= /= %="), g.number(depth))
	case 4:
		return fmt.Sprintf("(%s %s %s)", g.pick("b s c i l a[1]"), g.pick("<<= >>= >>>= &= |= ^="), g.whole(depth))
	case 5:
		return g.pick("(i++) (--b) (++c) (s--) (I++) (a[1]++)")
	}
	return fmt.Sprintf("(%s %s %s)", g.whole(depth), g.pick("+ - * / % << >> >>> & | ^"), g.whole(depth))
}

func (g expressions) number(depth int) string {
	switch choice := g.IntN(6); {
	case choice < 2:
		return g.whole(depth)
	case depth == 0:
		return reals[g.IntN(len(reals))]
	case choice == 2:
		return fmt.Sprintf("(%s ? %s : %s)", g.test(depth-1), g.number(depth-1), g.number(depth-1))
	case choice == 3:
		return fmt.Sprintf("(%s %s %s)", g.pick("f d"), g.pick("+= *= /="), g.number(depth-1))
	}
	return fmt.Sprintf("(%s %s %s)", g.number(depth-1), g.pick("+ - * / %"), g.number(depth-1))
}

func (g expressions) test(depth int) string {
	if depth > 0 && g.IntN(2) == 0 {
		return fmt.Sprintf("(!%s %s %s)", g.test(depth-1), g.pick("&& || ^ & | =="), g.test(depth-1))
	}
	return fmt.Sprintf("(+%s %s %s)", g.number(depth), g.pick("< <= > >= == !="), g.number(depth))
}

func TestGeneratedExpressionsEvaluateAsOnTheJVM(t *testing.T) {
	const count = 3000
	g := expressions{rand.New(rand.NewPCG(1, 2))}
	var methods, calls strings.Builder
	for n := range count {
		fmt.Fprintf(&methods, expressionMethod, n, []func(int) string{g.whole, g.number, g.test}[n%3](1+g.IntN(4)))
		fmt.Fprintf(&calls, "m%d();\n", n)
	}
	file := filepath.Join(t.TempDir(), "Generated.java")
	text := fmt.Appendf(nil, "public class Generated {\n%spublic static void main(String[] args) {\n%s}}\n", &methods, &calls)
	if err := os.WriteFile(file, text, 0o666); err != nil {
		t.Fatal(err)
	}
	t.Setenv("MRPLAY_JDK", os.Getenv("JAVA_HOME"))
	javatest.Programs(t, hadoop.Compiler(), file)
}
