import java.util.*;
import java.util.Missing; // ERROR missing-from-library: cannot find class java.util.Missing: either

public class Names {
    int count;
    Missing missing; // JAVAC says it again
    Strng text; // ERROR did you mean String?
    BufferedReader reader; // ERROR such as: import java.io.BufferedReader;
    java.nowhere.Thing thing; // ERROR cannot find class java.nowhere.Thing
    int early = late + 1; // ERROR illegal forward reference
    int late;
    int count; // ERROR variable count is already defined

    static class Secret {
        private Secret() {}
    }

    class Inner {}

    void names(String s, int[] a) {
        cuont++; // ERROR unknown-name: cannot find variable cuont; did you mean count?
        s.lenght(); // ERROR mrplay does not support it; did you mean length?
        int n = s.length; // ERROR did you mean the method length()?
        n = a.length(); // ERROR cannot find method length in int[]
        n.toString(); // ERROR int is not an object
        nothing(); // ERROR cannot find method nothing
        Sytem.out.println(); // ERROR did you mean System?
        String s = ""; // ERROR variable s is already defined
        new Object().clone(); // ERROR has protected access in Object
        new Other().hidden = 1; // ERROR hidden has private access in Other
        new Other(1); // ERROR Other(int) has private access
        new Secret();
        break; // ERROR break outside
    }

    static void statics() {
        count++; // ERROR non-static variable count
        names("", null); // ERROR non-static method names
        Object o = this; // ERROR non-static variable this
        new Inner(); // ERROR static-context
        Names.names("", null); // ERROR non-static method
    }

    Names(int n) {
        this(count, 1); // ERROR before the supertype constructor
    }

    Names(int a, int b) {
        a++;
        this(a); // ERROR must be the first statement
    }
}

class Other {
    private int hidden;

    Other() {}

    private Other(int n) {}
}
