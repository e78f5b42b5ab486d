public class Syntax {
    void statements(int n) {
        int a = 1 // ERROR ';' expected
        int b = 2;
        n + 1; // ERROR not a statement
        call(1, ); // ERROR expected an expression
        long big = 3000000000; // ERROR integer number too large
        String path = "C:\data"; // ERROR illegal escape character
        if (n > 0) int c = 1; // ERROR a declaration is not allowed here
        // C:\users // ERROR illegal unicode escape
        try { } // ERROR 'try' without 'catch'
        int d = 4;
    }

    method() {} // ERROR needs a return type

    String open = "never closed; // ERROR unclosed string literal
}
