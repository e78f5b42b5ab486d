import java.util.*;
import java.util.function.*;

/** Inner, local and anonymous classes, enums, and the order of initialisation. */
public class Nesting {
    private String name = "outer";

    static String say(String text) {
        System.out.println(text);
        return text;
    }

    class Inner {
        String name = "inner";

        class Deepest {
            String all() {
                return name + " " + Nesting.this.name + " " + Nesting.super.equals(Nesting.this);
            }
        }
    }

    class Child extends Inner {
        Child() {
            this(new Object() {
                public String toString() {
                    return "before " + Nesting.this.name;
                }
            });
        }

        Child(Object o) {
            say(o.toString());
        }
    }

    static class Stranger extends Inner {
        Stranger(Nesting home) {
            home.super();
        }
    }

    static abstract class Early {
        Early(int... numbers) {
            say(describe() + numbers.length);
        }

        abstract String describe();
    }

    enum Op implements IntBinaryOperator {
        ADD("+") {
            public int applyAsInt(int a, int b) { return a + b; }
        },
        MUL("*", "x") {
            public int applyAsInt(int a, int b) { return a * b; }
        };

        static final Map<String, Op> BY_SIGN = new TreeMap<>();
        final String[] signs;

        static {
            for (Op op : values()) for (String sign : op.signs) BY_SIGN.put(sign, op);
        }

        Op(String... signs) {
            this(signs, 0);
        }

        Op(String[] signs, int unused) {
            this.signs = signs;
        }
    }

    interface Named {
        String PREFIX = say("Named is initialised");

        default String name() { return "named"; }

        static String kind() { return "static"; }
    }

    interface Titled {
        default String name() { return "titled"; }
    }

    static class Both implements Named, Titled {
        public String name() { return Named.super.name() + Titled.super.name() + Named.kind(); }
    }

    static class Lazy {
        static final int CONSTANT = 4;
        static int first = twice();
        static int second = 5;

        static int twice() {
            say("Lazy is initialised");
            return second * 2;
        }
    }

    void locals(int a, long b) {
        String c = "c";
        class Counter {
            int n = a;

            Counter() {}

            Counter(int more) {
                this();
                n += more;
            }

            Counter again() { return new Counter(n); }

            class Part {
                String text() { return c + n + name; }
            }
        }
        class Sub extends Counter {
            Supplier<Supplier<String>> deep = () -> () -> "" + b + new Counter() {{ n *= 100; }}.n;
        }
        Supplier<Counter> maker = () -> new Sub();
        say(maker.get().again().again().new Part().text() + " " + new Sub().deep.get().get());
        say(Sub.class.getName() + " " + Counter.Part.class.getName());
    }

    public static void main(String[] args) {
        Nesting home = new Nesting();
        say(home.new Inner().new Deepest().all());
        say(home.new Child().name + new Stranger(home).new Deepest().all());
        say(home.new Inner() {{ name = "anonymous"; }}.new Deepest().all());
        String captured = args.length + " captured ";
        Early early = new Early(1, 2) {
            String own = "own";

            String describe() { return captured + own; }
        };
        say(early.describe() + " " + early.getClass().getName());
        home.locals(3, 4);
        say(Op.BY_SIGN + " " + Op.valueOf("MUL").applyAsInt(6, 7) + " " + Op.ADD.getClass().getName() + Op.ADD.getDeclaringClass());
        say(new Both().name());
        say("" + Lazy.CONSTANT);
        say("" + Lazy.first + Lazy.second);
        try {
            Nesting none = null;
            none.new Inner();
        } catch (NullPointerException e) {
            say("no enclosing instance");
        }
    }
}
