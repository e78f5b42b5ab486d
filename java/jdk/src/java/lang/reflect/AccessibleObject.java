package java.lang.reflect;

/** A member whose access check can be turned off. */
public class AccessibleObject {
    private boolean accessible;

    AccessibleObject() {}

    public boolean isAccessible() {
        return accessible;
    }

    public void setAccessible(boolean flag) {
        accessible = flag;
    }

    public static void setAccessible(AccessibleObject[] members, boolean flag) {
        for (AccessibleObject member : members) {
            member.setAccessible(flag);
        }
    }

    static String prefix(int modifiers) {
        return modifiers == 0 ? "" : Modifier.toString(modifiers) + " ";
    }
}
