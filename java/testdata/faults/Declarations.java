import java.io.IOException;
import java.util.*;

public class Declarations {
    static abstract class Base<T> {
        Base(int n) {}

        protected abstract void take(T item);

        public void open() {}

        final void fixed() {}

        int size() { return 0; }

        static void shared() {}

        void lists(List<T> items) {}
    }

    static class Wrong extends Base<String> { // ERROR does not override abstract method take(String)
        Wrong() { super(1); }

        @Override // ERROR Declarations.Base has take(String)
        protected void take(Integer item) {}

        void open() {} // ERROR weaker access; it must be public

        void fixed() {} // ERROR is final

        long size() { return 0; } // ERROR return type long is not compatible with int

        void shared() {} // ERROR is static

        void lists(List<Integer> items) {} // ERROR name clash
    }

    static abstract class Throwing extends Base<String> { // ERROR constructor Base cannot be applied to ()
        public void open() throws IOException {} // ERROR does not throw IOException
    }

    static class Key implements Comparable<Key> { // ERROR abstract method compareTo(
        public int compareTo(Integer other) { return 0; }
    }

    interface Left {
        default void both() {}

        void bodied() {} // ERROR only if it is default or static
    }

    interface Right {
        default void both() {}
    }

    abstract class Torn implements Left, Right {} // ERROR inherits both() from both

    class Text extends String {} // ERROR cannot inherit from final

    class Lister extends List<String> {} // ERROR is an interface

    class Inner {
        static final int CONSTANT = 1;
        static int counter; // ERROR illegal static declaration
    }

    @FunctionalInterface // ERROR not a functional interface
    interface Empty {}

    @Unknown // ERROR cannot find class Unknown
    void annotated() {}

    void twice(int n) {}

    int twice(int m) { return m; } // ERROR twice(int) is already defined

    void erased(List<String> a) {}

    void erased(List<Integer> a) {} // ERROR same erasure

    void bodiless(); // ERROR missing method body

    public private int open; // ERROR illegal combination

    static class Generic<T> {
        static T shared; // ERROR non-static type variable T
    }

    static class Loop {
        Loop() { this(); } // ERROR recursive constructor
    }
}

private class Hidden {} // ERROR modifier private not allowed here

class Itself extends Itself {} // ERROR cyclic inheritance
