package shop.pages;

/** The login form. */
public class LoginPage {
    /** Logs in, and opens the cart. */
    public CartPage logIn(String user, String password) {
        return new CartPage();
    }
}
