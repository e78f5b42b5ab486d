package java.lang.reflect;

/** A method or a constructor. */
public abstract class Executable extends AccessibleObject implements Member {
    Executable() {}

    public int getParameterCount() {
        return getParameterTypes().length;
    }

    String parameterList() {
        StringBuilder list = new StringBuilder();
        for (Class<?> type : getParameterTypes()) {
            list.append(list.length() == 0 ? "" : ",").append(type.getTypeName());
        }
        return "(" + list + ")";
    }
}
