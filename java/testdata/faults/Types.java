import java.util.*;
import java.util.function.*;

public class Types {
    enum Size { SMALL }

    static void two(int a, long b) {}

    static void two(long a, int b) {}

    static <T extends Number> T number(T t) { return t; }

    int values(long l, String s, Integer boxed, List<String> strings, List<? extends Number> numbers, Size size) {
        int i = "one"; // ERROR String cannot be converted to int
        i = l; // ERROR possible lossy conversion from long to int
        float f = 1.5; // ERROR lossy
        byte b = 128; // ERROR lossy
        Long wide = 1; // ERROR int cannot be converted to Long
        Double real = boxed; // ERROR Integer cannot be converted to Double
        if (i = 1) {} // ERROR int cannot be converted to boolean
        boolean same = s == boxed; // ERROR incomparable types
        same = s < s; // ERROR bad operand types
        same = !i; // ERROR bad operand type
        s++; // ERROR bad operand type
        i += s; // ERROR String cannot be converted to int
        s = (String) boxed; // ERROR Integer cannot be converted to String
        s = "" + strings.clear(); // ERROR returns void
        s = same ? 1 : "a"; // ERROR int cannot be converted to String
        s[0] = 'a'; // ERROR array required
        5 = i; // ERROR a variable is needed
        for (String each : numbers) {} // ERROR cannot be converted to String
        for (char c : s) {} // ERROR for-each needs
        switch (l) {} // ERROR cannot switch on long
        switch (i) { case 1: case 1: } // ERROR duplicate case label
        switch (i) { case boxed: } // ERROR constant expression
        switch (size) { case Size.SMALL: } // ERROR without its class
        two(1, 1); // ERROR ambiguous
        two(1); // ERROR cannot be applied to (int)
        strings.add(1); // ERROR int cannot be converted to String
        numbers.add(1); // ERROR wrong-arguments
        number("a"); // ERROR String cannot be converted to Number
        s = number(1); // ERROR Integer cannot be converted to String
        if (same) throw s; // ERROR String cannot be converted to Throwable
        if (same) return; // ERROR missing return value
        return s; // ERROR String cannot be converted to int
    }

    <T> void generics(Object o, List<String> strings, List raw) {
        List<int> ints; // ERROR use Integer instead of int
        Map<String> half; // ERROR wrong number of type arguments
        EnumSet<String> set; // ERROR not within the bounds
        List<Object> objects = strings; // ERROR List<String> cannot be converted to List<Object>
        List<Integer> other = (List<Integer>) strings; // ERROR cannot be converted
        List<Integer> made = new ArrayList<>(strings); // ERROR type-mismatch
        String first = raw.get(0); // ERROR Object cannot be converted to String
        o = new T(); // ERROR cannot instantiate T
        o = new T[1]; // ERROR generic array creation
        o = new List<String>(); // ERROR is abstract
        o = o instanceof List<String>; // ERROR illegal generic type
        Collections.sort(new ArrayList<Object>()); // ERROR wrong-arguments
    }

    void functions(List<String> strings) {
        Object o = () -> {}; // ERROR needs a functional interface
        Runnable r = x -> {}; // ERROR parameters of the lambda do not fit
        r = () -> 1; // ERROR gives a value
        Supplier<String> s = () -> {}; // ERROR gives no value
        s = () -> 1; // ERROR int cannot be converted to String
        s = String::nothing; // ERROR cannot find method nothing
        Function<Integer, String> f = Integer::toString; // ERROR ambiguous
        strings.forEach(strings -> {}); // ERROR already defined
        strings.sort(Comparator.comparing(x -> x.length()).reversed()); // ERROR cannot find method length in Object
        List<Integer> lengths = strings.stream().map(x -> x).collect(java.util.stream.Collectors.toList()); // ERROR type-mismatch
    }
}
