public class Characters {
    public static void main(String[] args) {
        for (char c : "aZ5_ \t\u001f\u00a0$éßǅ中，５Ａ²Ⅷ\u3000\u0301\ud83d-".toCharArray()) {
            boolean[] tests = {Character.isLetter(c), Character.isDigit(c), Character.isLetterOrDigit(c),
                Character.isLowerCase(c), Character.isUpperCase(c), Character.isWhitespace(c), Character.isSpaceChar(c),
                Character.isAlphabetic(c), Character.isIdeographic(c), Character.isISOControl(c), Character.isSurrogate(c),
                Character.isJavaIdentifierStart(c), Character.isJavaIdentifierPart(c)};
            StringBuilder line = new StringBuilder().append((int) c).append(' ');
            for (boolean test : tests) {
                line.append(test ? '1' : '0');
            }
            System.out.println(line + " " + Character.getType(c) + " " + Character.getNumericValue(c) + " "
                    + Character.digit(c, 16) + " " + (int) Character.toUpperCase(c) + " " + (int) Character.toLowerCase(c));
        }
        char[] pair = Character.toChars(0x1F600);
        System.out.println((int) pair[0] + " " + (int) pair[1] + " " + Character.toCodePoint(pair[0], pair[1]));
        System.out.println(Character.forDigit(11, 16) + Character.toString('x') + new Character('b').compareTo('z'));
    }
}
