      * Two kinds of record: H for a holder, P for its payments.
       01  ACCOUNT-RECORD.
           05  RECORD-TYPE           PIC X.
           05  ACCOUNT-NO            PIC X(6).
           05  HOLDER.
               10  HOLDER-NAME       PIC X(20).
               10  BALANCE           PIC S9(7)V99 COMP-3.
           05  PAYMENTS REDEFINES HOLDER.
               10  PAYMENT-COUNT     PIC S9(4) COMP.
               10  AMOUNT            PIC S9(7)V99 COMP-3
                   OCCURS 0 TO 4 TIMES DEPENDING ON PAYMENT-COUNT.
