package text

import (
	"strings"

	"github.com/mrplay/mrplay/java/jdk/decimal"
	"github.com/mrplay/mrplay/java/vm"
)

var americanSymbols = decimal.Symbols{Decimal: ".", Grouping: ",", Minus: "-", Currency: "$"}

// symbolsOf reads a DecimalFormatSymbols, which is null for those of en_US. The result must not be changed.
func symbolsOf(o *vm.Object) *decimal.Symbols {
	if o == nil {
		return &americanSymbols
	}
	char := func(field string) string { return string(rune(o.Field(field).Char())) }
	return &decimal.Symbols{Decimal: char("decimal"), Grouping: char("grouping"), Minus: char("minus"), Currency: o.Field("currency").Str()}
}

func formatOf(v vm.Value) *decimal.Format { return v.R.Data().(*decimal.Format) }

// setting declares a getter and a setter.
func setting(c *vm.Natives, getter, setter string, get func(*vm.Machine, *decimal.Format) vm.Value, set func(*decimal.Format, vm.Value)) {
	c.Method(getter, func(m *vm.Machine, a []vm.Value) (vm.Value, error) { return get(m, formatOf(a[0])), nil })
	c.Method(setter, func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		set(formatOf(a[0]), a[1])
		return vm.Value{}, nil
	})
}

func flagSetting(c *vm.Natives, name string, field func(*decimal.Format) *bool) {
	setting(c, "public boolean is"+name+"()", "public void set"+name+"(boolean value)",
		func(_ *vm.Machine, f *decimal.Format) vm.Value { return vm.Bool(*field(f)) },
		func(f *decimal.Format, v vm.Value) { *field(f) = v.Bool() })
}

func intSetting(c *vm.Natives, name string, field func(*decimal.Format) *int) {
	setting(c, "public int get"+name+"()", "public void set"+name+"(int value)",
		func(_ *vm.Machine, f *decimal.Format) vm.Value { return vm.Int(*field(f)) },
		func(f *decimal.Format, v vm.Value) { *field(f) = v.Int() })
}

func textSetting(c *vm.Natives, name string, field func(*decimal.Format) *string) {
	setting(c, "public String get"+name+"()", "public void set"+name+"(String value)",
		func(m *vm.Machine, f *decimal.Format) vm.Value { return m.Str(*field(f)) },
		func(f *decimal.Format, v vm.Value) { *field(f) = v.Str() })
}

// digitSettings declares the least and the most digits of a part. Setting either pushes the other along.
func digitSettings(c *vm.Natives, part string, maxPadding int, fields func(*decimal.Format) (least, most *int)) {
	setting(c, "public int getMinimum"+part+"Digits()", "public void setMinimum"+part+"Digits(int value)",
		func(_ *vm.Machine, f *decimal.Format) vm.Value { least, _ := fields(f); return vm.Int(*least) },
		func(f *decimal.Format, v vm.Value) {
			least, most := fields(f)
			*least = min(max(v.Int(), 0), maxPadding)
			*most = max(*least, *most)
		})
	setting(c, "public int getMaximum"+part+"Digits()", "public void setMaximum"+part+"Digits(int value)",
		func(_ *vm.Machine, f *decimal.Format) vm.Value { _, most := fields(f); return vm.Int(*most) },
		func(f *decimal.Format, v vm.Value) {
			least, most := fields(f)
			*most = max(v.Int(), 0)
			*least = min(*least, *most)
		})
}

func declareNumberFormat(c *vm.Natives) {
	vm.Holds[decimal.Format](c)
	digitSettings(c, "Integer", 309, func(f *decimal.Format) (_, _ *int) { return &f.MinInteger, &f.MaxInteger })
	digitSettings(c, "Fraction", 340, func(f *decimal.Format) (_, _ *int) { return &f.MinFraction, &f.MaxFraction })
	flagSetting(c, "GroupingUsed", func(f *decimal.Format) *bool { return &f.Grouped })
	flagSetting(c, "ParseIntegerOnly", func(f *decimal.Format) *bool { return &f.IntegerOnly })
	setting(c, "private int getRounding()", "private void setRounding(int mode)",
		func(_ *vm.Machine, f *decimal.Format) vm.Value { return vm.Int(f.Rounding) },
		func(f *decimal.Format, v vm.Value) { f.Rounding = decimal.Rounding(v.Int()) })
}

func declareDecimalFormat(c *vm.Natives) {
	intSetting(c, "Multiplier", func(f *decimal.Format) *int { return &f.Multiplier })
	intSetting(c, "GroupingSize", func(f *decimal.Format) *int { return &f.GroupingSize })
	flagSetting(c, "DecimalSeparatorAlwaysShown", func(f *decimal.Format) *bool { return &f.AlwaysPoint })
	textSetting(c, "PositivePrefix", func(f *decimal.Format) *string { return &f.PositivePrefix })
	textSetting(c, "PositiveSuffix", func(f *decimal.Format) *string { return &f.PositiveSuffix })
	textSetting(c, "NegativePrefix", func(f *decimal.Format) *string { return &f.NegativePrefix })
	textSetting(c, "NegativeSuffix", func(f *decimal.Format) *string { return &f.NegativeSuffix })
	c.Method("private void load(String pattern, DecimalFormatSymbols symbols)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		f := formatOf(a[0])
		f.Symbols, f.Rounding = *symbolsOf(a[2].R), decimal.HalfEven
		return vm.Value{}, f.Apply(a[1].Str())
	})
	c.Method("private void useSymbols(DecimalFormatSymbols symbols)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		f, symbols := formatOf(a[0]), symbolsOf(a[1].R)
		change := strings.NewReplacer(f.Minus, symbols.Minus, f.Currency, symbols.Currency)
		for _, affix := range []*string{&f.PositivePrefix, &f.PositiveSuffix, &f.NegativePrefix, &f.NegativeSuffix} {
			*affix = change.Replace(*affix)
		}
		f.Symbols = *symbols
		return vm.Value{}, nil
	})
	c.Method("public void applyPattern(String pattern)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Value{}, formatOf(a[0]).Apply(a[1].Str())
	})
	c.Method("public String toPattern()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return m.Str(formatOf(a[0]).Pattern()), nil
	})
	c.Method("public String format(double number)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		text, err := formatOf(a[0]).AppendDouble(make([]byte, 0, 32), a[1].Double())
		return vm.Ref(m.NewStringUTF8(text)), err
	})
	c.Method("private String formatDigits(String number)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		number := decimal.Parse([]byte(a[1].Str()))
		if err := m.Reserve(max(number.Point, 0)); err != nil {
			return vm.Value{}, err
		}
		text, err := formatOf(a[0]).Append(make([]byte, 0, 32), number)
		return vm.Ref(m.NewStringUTF8(text)), err
	})
	// parseDigits returns the number as Double.parseDouble takes it, or null.
	c.Method("private String parseDigits(String text, ParsePosition position)", func(m *vm.Machine, a []vm.Value) (result vm.Value, _ error) {
		parseAt(m, a[1].R, a[2].R, func(rest string) (int, bool) {
			number, length := formatOf(a[0]).Parse(rest)
			if number != "" {
				result = m.Str(number)
			}
			return length, number != ""
		})
		return result, nil
	})
}
