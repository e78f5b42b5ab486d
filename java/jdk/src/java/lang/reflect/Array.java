package java.lang.reflect;

/** Makes and uses arrays whose type is known only at run time. */
public final class Array {
    private Array() {}

    public static Object newInstance(Class<?> componentType, int... lengths) {
        if (lengths.length == 0) {
            throw new IllegalArgumentException("Wrong number of dimensions");
        }
        return newInstance(componentType, lengths, 0);
    }

    private static Object newInstance(Class<?> componentType, int[] lengths, int dimension) {
        Class<?> elementType = componentType;
        for (int i = dimension + 1; i < lengths.length; i++) {
            elementType = newInstance(elementType, 0).getClass();
        }
        Object array = newInstance(elementType, lengths[dimension]);
        for (int i = 0; dimension + 1 < lengths.length && i < lengths[dimension]; i++) {
            set(array, i, newInstance(componentType, lengths, dimension + 1));
        }
        return array;
    }
}
